# What name matching knows of English, besides the catalogue's kinds and synonyms.

# Words that stand for another wherever they occur.
aliases:
  centre: center
  couch: sofa
  cupboard: cabinet
  examination: exam
  garbage: trash
  laboratory: lab
  med: medical
  medication: medical
  medicine: medical
  operation: operating
  palette: pallet
  refrigerator: fridge
  residential: home
  retail: shop
  rubbish: trash
  shelving: shelf
  store: shop
  supermarket: shop
  surgery: surgical
  television: tv
  trolley: cart
  waste: trash

# Words that say which one it is or where it is from, not what it is. They may follow the head noun.
qualifiers: >
  black white grey gray red green blue yellow orange brown beige pink purple silver gold dark bright
  wood wooden oak walnut metal metallic steel iron chrome plastic glass marble stone leather fabric concrete
  big large small medium mini tiny huge tall short long high low wide narrow thin half full heavy duty
  round square rectangular oval circular corner curved straight single double triple left right center
  old new modern classic vintage antique simple basic normal standard plain generic default main alt
  open opened closed empty filled folded folding broken clean dirty used mobile portable adjustable electric
  set unit section group pair row stack pile module station assembly piece type style variant version copy
  aws robomaker gazebo isaac nvidia ikea model mesh prop props asset object obj static visual collision
  physics lod poly instance instanceable prefab geo gal gallon inch
  home office hospital hotel school lab shop restaurant library warehouse medical industrial outdoor indoor
  kitchen bathroom bedroom dining storage

# Qualifiers that make a building of the noun before them: a `BookStore` is no book, but a `Shelf_Store` is
# still a store shelf.
premises: shop

# What follows one of these is an accessory or a place: a `MonitorAndKeyboard` is a monitor.
connectives: and with without on in for at under

# Nouns that a modifier turns into something else: a dish rack is no shelf, and a fuse box no carton.
# They match alone or with qualifiers only.
vague: >
  barrier basket booth bowl box can column cone counter drawer drum lamp mat monitor plant plate rack range
  scale seat server sign sink tub washer

# A likeness of a thing has not its size.
likenesses: toy miniature doll dollhouse lego
