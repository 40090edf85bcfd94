format: worldgraph-brief/1
prompt: A supermarket with a sales floor, a staff-only stockroom, an office and a restroom
planner: built-in
seed: 2
building: shop
rooms:
- {type: sales_floor, count: 1}
- {type: stockroom, count: 1, restricted_to: [staff]}
- {type: office, count: 1}
- {type: restroom, count: 1}
written: [bbdcd3dd8c8c, 14531572a30b, a5bc7956b417]
