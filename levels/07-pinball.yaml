# A tilted table: on a table, gravity pulls along the floor. The ball is the level's own, so it never expires.
carom: 1
title: Pinball
hint: Hold E to flip the ball up to the targets. R serves it again.
view: top
gravity: [0, 4.5]
sky: '#1b2033'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-6.6, 3.4], look_at: [-6.6, 0]}

materials:
  steel: {restitution: 0.6, color: '#dfe6f0', gloss: 1}

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 11], color: '#452f5e', checker: 1}
- wall: {points: [[-8, -5.5], [8, -5.5], [8, 5.5], [-8, 5.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: &rail {points: [[-1.9, 3.55], [-5, 1.6], [-5, -3], [-4.2, -4.6], [-2.5, -5.5]], thickness: 0.24, height: 0.6}
- wall: {<<: *rail, points: [[1.9, 3.55], [5, 1.6], [5, -3], [4.2, -4.6], [2.5, -5.5]]}
- flipper: {at: [-1.85, 3.65], angle: -28, length: 1.68, swing: 55, thickness: 0.26, color: '#ffb627'}
- flipper: {at: [1.85, 3.65], angle: 208, length: 1.68, swing: -55, thickness: 0.26, color: '#ffb627'}
- sphere: {at: [-1.7, -1.6], radius: 0.6, material: bumper}
- sphere: {at: [1.7, -1.6], radius: 0.6, material: bumper}
- sphere: {at: [0, -3.2], radius: 0.6, material: bumper}
- wall: {points: [[-2.2, 5.1], [2.2, 5.1]], thickness: 0.5, height: 0.4, material: void}
- spinner: {at: [0, 0.3], length: 1.3, mass: 0.4, thickness: 0.16}

# A shot ends at its fourth bounce, so only this ball can light the targets.
- ball: {at: [-4.2, 1.2], radius: 0.2, mass: 1, material: steel}
- target: {at: [3.6, 0.2, -2.6], radius: 0.55, bounces: 5}
- target: {at: [-3.6, 0.2, -2.6], radius: 0.55, bounces: 5}

solution:
- {time: 2.24, use: true}
- {time: 2.54, use: false}
