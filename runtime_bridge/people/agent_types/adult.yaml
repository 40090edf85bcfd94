name: adult
desired_velocity: {mean: 1.2, std: 0.15, clip_low: 0.8, clip_high: 1.6}
agent_radius: 0.2
reaction_time: {mean: 0.5, std: 0.15, clip_low: 0.2, clip_high: 1.0}
