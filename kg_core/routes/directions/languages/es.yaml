# Written by a model. See en.yaml.
name: Spanish
ids_are_words: false
articles: [el, la]
ordinals:
  el: [primer, segundo, tercer, cuarto, quinto, sexto, séptimo, octavo, noveno, décimo, último]
  la: [primera, segunda, tercera, cuarta, quinta, sexta, séptima, octava, novena, décima, última]
decimal_mark: ","
contractions: {a el: al, de el: del}

phrases:
  sentence_of_1: ["{a}."]
  sentence_of_2: ["{a} y {b}.", "{a} y luego {b}."]
  sentence_of_3: ["{a}, {b} y {c}."]
  left: [izquierda]
  right: [derecha]
  half_a_metre: [medio metro]
  one_metre: [1 metro]
  metres: ["{number} metros"]
  high_ordinal: ["número {number}"]

  turn: ["gira a la {side}", "gira a tu {side}", "tuerce a la {side}"]
  turn_slightly: ["gira un poco a la {side}", "gira ligeramente a la {side}"]
  turn_sharply: ["haz un giro cerrado a la {side}"]
  turn_around: [date la vuelta, da media vuelta]

  walk_hallway_onward: ["sigue por {room}", "avanza por {room}"]
  walk_room_onward: ["cruza {room}", "atraviesa {room}"]
  walk_hallway_metres: ["avanza {distance} por {room}", "sigue {distance} por {room}"]
  walk_room_metres: ["avanza {distance}", "camina {distance}"]
  walk_hallway_end: ["sigue por {room} hasta el final"]
  walk_room_end: [avanza hasta la pared del fondo]
  walk_hallway_end_measured: ["avanza aproximadamente {distance} por {room} hasta el final"]
  walk_room_end_measured: ["avanza aproximadamente {distance} hasta la pared del fondo"]
  walk_hallway_past: ["sigue por {room} hasta pasar {thing}"]
  walk_room_past: ["pasa junto a {thing}", "deja atrás {thing}"]
  walk_hallway_until: ["sigue por {room} hasta la altura de {thing}"]
  walk_room_until: ["avanza hasta la altura de {thing}"]

  beside: ["{the} {noun} a tu {side}", "{the} {noun} de la {side}"]
  nth_beside: ["{the} {nth} {noun} a tu {side}", "{the} {nth} {noun} a la {side}"]
  straight: ["{the} {noun} que tienes justo enfrente", "{the} {noun} justo delante de ti"]
  ahead: ["{the} {noun} de enfrente", "{the} {noun} que tienes delante"]
  at_the_end: ["{the} {noun} del fondo"]
  outermost: ["{the} {noun} de enfrente más a la {side}"]
  nth_from: ["{the} {nth} {noun} de enfrente empezando por la {side}"]
  nearest_beside: ["{the} {noun} que tienes más cerca a tu {side}"]
  nearest_ahead: ["{the} {noun} que tienes más cerca delante"]
  next_to: ["{way} junto a {thing}", "{way} al lado de {thing}"]
  after_it: ["{way} a partir de ahí"]

  take: ["pasa por {way}", "toma {way}"]
  take_into: ["entra en {room} por {way}", "toma {way} para entrar en {room}"]
  take_turning: ["toma {way}"]
  take_turning_into: ["toma {way} para entrar en {room}"]
  stop_at: ["detente ante {way}"]
  go_up_to: ["detente ante {thing}", "acércate a {thing}"]
  leave: ["sal de {room}"]
  board: ["entra en {way}", "toma {way}"]
  ride: ["ve al nivel {level}", "viaja hasta el nivel {level}"]
  ride_on: ["continúa dentro hasta el nivel {level}"]
  ride_across: [viaja hasta el otro extremo]
  ride_to_stop: ["viaja hasta su {nth} parada del nivel {level}"]
  step_out: [sal, sal del ascensor]

  arrived_inside: [has llegado, ese es tu destino]
  arrived_in_sight_of: ["allí verás {thing}"]
  at_last_in: ["ya estás en {place}"]
  at_last_at: ["ya estás en {place}"]
  at_last_there: [detente ahí]
  on_the_way_there: [haz una pausa ahí]
  already_there: [ya estás ahí]
  on_the_way_in: ["ahora estás en {place}"]
  on_the_way_at: ["ahora estás junto a {place}"]
  already_in: ["ya estás en {place}"]
  already_at: ["ya estás junto a {place}"]

  find: ["ve a {place}", "dirígete a {place}"]
  within: ["{place} en {room}"]
  door_of: ["{place} de {room}"]
  coordinates: ["{place} ({x}; {y})"]
  on_level: ["{place} del nivel {level}"]

  hold: [espera donde estás]
  hold_for: ["espera {seconds} s donde estás"]
  gesture: ["haz el gesto «{name}»"]
  any_gesture: [haz un gesto cualquiera]
  reach: [lleva el brazo al objetivo]

styles:
  brief:
    sentence_of_2: ["{a}, {b}."]
    sentence_of_3: ["{a}, {b}, {c}."]
    metres: ["{number} m"]
    one_metre: [1 m]
    turn: ["gira a la {side}"]
    turn_around: [media vuelta]
    walk_hallway_metres: ["avanza {distance}"]
    walk_hallway_end: [hasta el final]
    take: ["por {way}"]
    take_into: ["por {way} hacia {room}"]
    take_turning: ["por {way}"]
    take_turning_into: ["por {way} hacia {room}"]
    leave: [sal]
    step_out: [sal]
    arrived_inside: [""]

portals: {door: la puerta, opening: la abertura, turning: el desvío, elevator: el ascensor, stop: la parada}

rooms: {
  room: la sala, bathroom: el baño, restroom: el aseo, hallway: el pasillo, stairwell: la escalera,
  elevator: el ascensor, entrance: la entrada, lobby: el vestíbulo, operating_room: el quirófano,
  exam_room: la consulta, icu: la unidad de cuidados intensivos, triage: la sala de triaje,
  emergency_room: la sala de urgencias, radiology: la sala de radiología,
  patient_room: la habitación de pacientes, ward: la sala de hospitalización,
  nurse_station: el control de enfermería, pharmacy: la farmacia, lab: el laboratorio, bedroom: el dormitorio,
  guest_room: la habitación, kitchen: la cocina, laundry: la lavandería, server_room: la sala de servidores,
  sales_floor: la tienda, storage: el almacén, loading_bay: el muelle de carga, workshop: el taller,
  utility_room: el cuarto de servicio, garage: el garaje, reception: la recepción,
  meeting_room: la sala de reuniones, classroom: la clase, library: la biblioteca, study: el estudio,
  office: la oficina, living_room: el salón, dining_room: el comedor, cafeteria: la cafetería,
  waiting_room: la sala de espera, break_room: la sala de descanso, lounge: la sala de estar,
  locker_room: el vestuario, phone_booth: la cabina telefónica, balcony: el balcón, gym: el gimnasio,
  archive: el archivo, pantry: la despensa, restaurant: el restaurante, bar: el bar, chapel: la capilla,
  auditorium: el auditorio, gallery: la galería, reading_room: la sala de lectura,
  music_room: la sala de música, rehearsal_room: la sala de ensayo, fitting_room: el probador,
  suite: la suite,
}

things: {
  object: el objeto, point: el punto, human: la persona, region: la zona, toilet: el inodoro,
  washbasin: el lavabo, shower: la ducha, bathtub: la bañera, washing_machine: la lavadora,
  urinal: el urinario, toilet_paper: el papel higiénico, towel_rail: el toallero,
  soap_dispenser: el dispensador de jabón, hand_dryer: el secamanos, chair: la silla, stool: el taburete,
  bench: el banco, table: la mesa, shelf: la estantería, cabinet: el armario bajo, counter: el mostrador,
  plant: la planta, trash_can: la papelera, locker: la taquilla, coat_rack: el perchero,
  recycling_bin: el cubo de reciclaje, vending_machine: la máquina expendedora, kiosk: el quiosco,
  sign_stand: el cartel, partition: la mampara, column: la columna, radiator: el radiador,
  cleaning_cart: el carro de limpieza, mop_bucket: el cubo de fregar, bucket: el cubo,
  fire_extinguisher: el extintor, door_mat: el felpudo, charging_dock: la base de carga, painting: el cuadro,
  mirror: el espejo, clock: el reloj, notice_board: el tablón de anuncios, exit_sign: la señal de salida,
  wall_shelf: el estante, wall_cabinet: el armario de pared, first_aid_kit: el botiquín,
  air_conditioner: el aire acondicionado, curtain: la cortina, ceiling_light: la lámpara de techo,
  ceiling_fan: el ventilador de techo, projector: el proyector, bed: la cama, single_bed: la cama individual,
  bedside_table: la mesilla, wardrobe: el ropero, dresser: la cómoda, sofa: el sofá, armchair: el sillón,
  coffee_table: la mesa de centro, side_table: la mesa auxiliar, tv_stand: el mueble del televisor,
  bunk_bed: la litera, crib: la cuna, sideboard: el aparador, console_table: la consola, ottoman: el puf,
  shoe_rack: el zapatero, tv: el televisor, floor_lamp: la lámpara de pie, table_lamp: la lámpara de mesa,
  rug: la alfombra, piano: el piano, fireplace: la chimenea, vase: el jarrón, pillow: la almohada,
  laundry_basket: el cesto de la ropa, treadmill: la cinta de correr, hospital_bed: la cama de hospital,
  medical_cabinet: el armario de medicamentos, exam_table: la camilla de exploración,
  operating_table: la mesa de operaciones, iv_stand: el portasueros,
  patient_monitor: el monitor de constantes, supply_cart: el carro de suministros,
  wheelchair: la silla de ruedas, stretcher: la camilla, overbed_table: la mesa de cama,
  instrument_table: la mesa de instrumental, anesthesia_machine: la máquina de anestesia,
  ventilator: el respirador, defibrillator: el desfibrilador, ultrasound_machine: el ecógrafo,
  xray_machine: el aparato de rayos X, ct_scanner: el tomógrafo, dental_chair: el sillón dental,
  surgical_light: la lámpara quirúrgica, privacy_curtain: la cortina separadora,
  biohazard_bin: el cubo de residuos biológicos, medical_scale: la báscula, walker: el andador,
  luggage_cart: el carro de equipaje, luggage_rack: el portamaletas, suitcase: la maleta, minibar: el minibar,
  stanchion: el poste separador, pool_table: la mesa de billar, kitchen_counter: la encimera, stove: el fogón,
  fridge: la nevera, sink: el fregadero, kitchen_island: la isla de cocina, dishwasher: el lavavajillas,
  microwave: el microondas, coffee_machine: la cafetera, kettle: el hervidor, toaster: la tostadora,
  cooking_pot: la olla, cup: la taza, plate: el plato, bowl: el cuenco, bottle: la botella,
  drink_can: la lata, lab_bench: la mesa de laboratorio, fume_hood: la campana de gases,
  autoclave: el autoclave, incubator: la incubadora, microscope: el microscopio,
  centrifuge: la centrifugadora, test_tube_rack: la gradilla, gas_cylinder: la bombona de gas,
  bookshelf: la librería, book: el libro, book_cart: el carro de libros, study_carrel: el puesto de estudio,
  magazine_rack: el revistero, desk: el escritorio, office_chair: la silla de oficina,
  meeting_table: la mesa de reuniones, filing_cabinet: el archivador,
  reception_desk: el mostrador de recepción, whiteboard: la pizarra blanca,
  server_rack: el armario de servidores, water_dispenser: el dispensador de agua, printer: la impresora,
  cubicle: el cubículo, standing_desk: el escritorio elevable, safe: la caja fuerte,
  shredder: la trituradora de papel, monitor: el monitor, laptop: el portátil, keyboard: el teclado,
  telephone: el teléfono, cafe_table: la mesa de café, round_table: la mesa redonda, bar_counter: la barra,
  bar_stool: el taburete alto, booth: el reservado, high_chair: la trona, buffet: el bufé,
  prep_table: la mesa de preparación, deep_fryer: la freidora, tray: la bandeja, school_desk: el pupitre,
  blackboard: la pizarra, lectern: el atril, globe: el globo terráqueo, backpack: la mochila,
  table_tennis_table: la mesa de pimpón, checkout_counter: el mostrador de caja, store_shelf: el lineal,
  display_case: la vitrina, display_fridge: la vitrina refrigerada, chest_freezer: el arcón congelador,
  produce_stand: el puesto de frutas, clothes_rack: el perchero de ropa, mannequin: el maniquí,
  shopping_cart: el carrito de la compra, shopping_basket: la cesta de la compra,
  cash_register: la caja registradora, pallet_rack: la estantería de palés, pallet: el palé,
  workbench: el banco de trabajo, loaded_pallet: el palé cargado, cardboard_box: la caja de cartón,
  crate: el cajón, tote: la cubeta, barrel: el bidón, forklift: la carretilla elevadora,
  pallet_jack: la transpaleta, hand_truck: la carretilla, utility_cart: el carro de servicio,
  metal_detector: el arco detector, baggage_scanner: el escáner de equipaje,
  banquet_table: la mesa de banquete, cubicle_toilet: el retrete,
  roll_cage: la jaula rodante, conveyor: la cinta transportadora, packing_table: la mesa de embalaje,
  tool_cabinet: el armario de herramientas, ladder: la escalera de mano, traffic_cone: el cono,
  barrier: la barrera, bollard: el bolardo, dumpster: el contenedor,
  cereal_box: la caja de cereales, soup_can: la lata de sopa, openable_drawer: la cajonera,
  openable_cabinet: la alacena,
}
