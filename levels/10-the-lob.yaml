# With gravity, shots fly true arcs, and a bumper on the floor is a trampoline.
carom: 1
title: The lob
hint: Shots fall here. Drop one on the bumper to clear the wall.
translations: {ja: {title: ロブショット, hint: ここでは球が落ちます。バンパーに落として、壁を飛び越えさせよう。}}
chapter: halls
par: 1
gravity: [0, -9.8, 0]
sky: '#7db8e8'
sun: [-0.55, 0.62, 0.55]
ambient: 0.48
clouds: 0.4
hills: '#6f9f88'
player: {at: [0, 11.5], look_at: [0, 2.4, -4]}
include: [parts/nature.yaml, parts/fair.yaml]

materials:
  sand: {restitution: 0.45, friction: 0.25}

objects:
- box: {at: [0, -0.5, -2], size: [20, 1, 30], color: '#e3c896', mottle: 2, material: sand}
- wall: {points: [[-10, -17], [10, -17], [10, 13], [-10, 13]], closed: true, height: 1.2, thickness: 0.6, color: '#5f9e5a', mottle: 0.5}
- box: {at: [0, 0.1, -0.5], size: [3.6, 0.2, 3.6], material: bumper}
- box: {at: [0, 1, -5], size: [6, 2, 0.7], color: '#c8705a', checker: 0.5}
- box: {at: [0, 2.1, -5], size: [6.4, 0.25, 1], color: '#f3ead8', material: sand}
- capsule: {from: [0, 0, -10], to: [0, 2.5, -10], radius: 0.3, color: '#f3ead8'}
- target: {at: [0, 3.8, -10], radius: 0.8, bounces: 1, triggers: lift}

# The first target starts the lift, which throws a resting ball at the second.
- box: {name: lift, at: [5.5, 0.2, -8], size: [1.8, 0.4, 1.8], color: '#5bb8d9', material: sand, motion: {slide: [0, 1.4, 0], seconds: 0.14, repeat: false}}
- ball: {at: [5.5, 0.7, -8], radius: 0.3}
- target: {at: [5.5, 10, -8], radius: 0.6}

# A heap to knock over
- ball: {at: [-5.5, 0.25, 1], radius: 0.25, copies: [3, 3, 3], spacing: 0.5, material: sand, color: '#ffb627'}

# The tiltyard, and the castle behind it
- box: {at: [0, -0.52, -6], size: [64, 1, 56], color: '#8fb872', mottle: 3}
- use: {name: disc, at: [0, 0.01, -0.5], scale: 3.5, color: '#f3ead8'}
- use: {name: disc, at: [0, 0.02, -0.5], scale: 3.2, color: '#4f9ea0'}
- use: {name: merlon, at: [-2.8, 2.2, -5], scale: 0.6, copies: 2, every: [5.6, 0]}
- box: {at: [0, 2.75, -23], size: [30, 5.5, 2], color: '#ecd9b8', checker: 1.1}
- use: {name: merlon, at: [-12, 5.5, -22.5], copies: 13, every: [2, 0]}
- box: {at: [0, 4.5, -22.5], size: [7, 9, 3], color: '#f3e4c8'}
- use: {name: merlon, at: [-2, 9, -21.5], copies: 3, every: [2, 0]}
- use: {name: arch, at: [0, -20.97], scale: 3.7, color: '#39435c'}
- use: {name: tower, at: [-4.8, -22], scale: 1.1, color: '#3f8f94'}
- use: {name: tower, at: [4.8, -22], scale: 1.1, color: '#3f8f94'}
- use: {name: tower, at: [-16, -22], scale: 0.9, copies: 2, every: [32, 0], color: '#c8705a'}
- use: {name: tower, at: [-10, -29], scale: 1.5, color: '#c8705a'}
- use: {name: tent, at: [-13.5, -4], angle: 60, scale: 1.15, color: '#e9785a'}
- use: {name: tent, at: [-14, -12], angle: 60, color: '#3fa5a8'}
- use: {name: tent, at: [13.5, -6], angle: -60, scale: 1.15, color: '#3fa5a8'}
- use: {name: bunting-post, at: [-10, 13], angle: 90, scale: 0.9375, copies: 4, every: [7.5, 0]}
- use: {name: bunting-post, at: [10, 13], angle: 90, scale: 0.9375, copies: 4, every: [7.5, 0]}
- use: {name: flag, at: [-10, -17], scale: 2.4, copies: 2, every: [20, 0], color: '#e9785a'}
- use: {name: grove, at: [-23, 12], angle: 90, copies: 3, every: [14, 0]}
- use: {name: grove, at: [22, -17], angle: -90, copies: 3, every: [14, 0]}
- use: {name: grove, at: [-13, 18], copies: 3, every: [13, 0]}
- use: {name: barrel, at: [8.6, -1.5], angle: 70, copies: 2, every: [0.95, 0]}

groups:
  merlon: [box: {at: [0, 0.45, 0], size: [1.1, 0.9, 1], color: '#f3ead8'}]

solution:
- {time: 0.2, look_at: [-0.08, 4.27, 1.86]}
- {time: 0.5, fire: true}
