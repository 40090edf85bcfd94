name: elder
extends: adult
desired_velocity: {mean: 0.8, std: 0.12, clip_low: 0.5, clip_high: 1.1}
reaction_time: {mean: 0.9, std: 0.25, clip_low: 0.4, clip_high: 1.6}
