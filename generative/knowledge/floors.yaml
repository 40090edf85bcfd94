# Floor finishes, and the materials of Arena that a building may use for each.
plain: [Porcelain_Tile_4, Concrete_Smooth]
tile: [Ceramic_Tile_6, Ceramic_Tile_18]
stone: [Marble]
wood: [Oak_Planks, Walnut_Planks]
carpet: [Carpet_Cream]
concrete: [Concrete_Smooth]
