format: worldgraph-brief/1
prompt: A supermarket with a sales floor, a staff-only stockroom, an office and a restroom
planner: built-in
seed: 2
building: supermarket
rooms:
- {type: sales_floor, count: 1}
- {type: stockroom, count: 1, restricted_to: [staff]}
- {type: office, count: 1}
- {type: restroom, count: 1}
written: [42c9402f6ae6, 14531572a30b, af53c98e2f73]
