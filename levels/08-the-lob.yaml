# With gravity, shots fly true arcs, and a bumper on the floor is a trampoline.
carom: 1
title: The lob
hint: Shots fall here. Drop one on the pink pad to clear the wall.
gravity: [0, -9.8, 0]
sky: '#f2b880'
sun: [-0.55, 0.6, 0.5]
ambient: 0.42
player: {at: [0, 9], look_at: [0, 2.4, -4]}

materials:
  sand: {restitution: 0.45, friction: 0.25}

objects:
- box: {at: [0, -0.5, -2], size: [20, 1, 30], color: '#5f9ea0', checker: 2, material: sand}
- wall: {points: [[-10, -17], [10, -17], [10, 13], [-10, 13]], closed: true, height: 1.2, thickness: 0.6}
- box: {at: [0, 0.1, -0.5], size: [3.6, 0.2, 3.6], material: bumper}
- box: {at: [0, 1, -5], size: [6, 2, 0.7], color: '#c8705a', checker: 0.5}
- box: {at: [0, 2.1, -5], size: [6.4, 0.25, 1], color: '#f3ead8'}
- capsule: {from: [0, 0, -10], to: [0, 2.5, -10], radius: 0.3, color: '#f3ead8'}
- target: {at: [0, 3.8, -10], radius: 0.8, bounces: 1, triggers: lift}

# The first target starts the lift, which throws a resting ball at the second.
- box: {name: lift, at: [5.5, 0.2, -8], size: [1.8, 0.4, 1.8], color: '#5bb8d9', material: sand, motion: {slide: [0, 1.4, 0], seconds: 0.14, repeat: false}}
- ball: {at: [5.5, 0.7, -8], radius: 0.3}
- target: {at: [5.5, 10, -8], radius: 0.6}

# A heap to knock over
- ball: {at: [-5.5, 0.25, 1], radius: 0.25, copies: [3, 3, 3], spacing: 0.5, material: sand, color: '#ffb627'}

solution:
- {time: 0.2, look_at: [-0.14, 2.99, 1.12]}
- {time: 0.5, fire: true}
