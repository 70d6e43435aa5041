# Under gravity a ball hops in equal strides, so one good lob crosses a whole row of stones. The water is not solid.
carom: 1
title: Stepping stones
hint: Every hop is as long as the last. Lob a shot onto the first stone of each row.
translations: {ja: {title: 飛び石, hint: 球は同じ歩幅で跳ねていきます。各列の最初の石へ、山なりに落とそう。}}
chapter: halls
par: 3
gravity: [0, -9.8, 0]
sky: '#f0b498'
sun: [-0.55, 0.6, 0.55]
ambient: 0.5
clouds: 0.35
hills: '#8a7898'
settings: {shot.speed: 8, aim.preview: 4}
player: {at: [0, 0], look_at: [0, 1.4, -10]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- wall: {points: [[0, -1, 0], [0, -1, 0]], thickness: 3, color: '#b07f52', checker: 0.5}

- use: {name: stone, at: [-4.9, -5.8]}
- target: {at: [-7.8, 2.3, -9.3], radius: 0.9, bounces: 1}

- use: {name: stone, at: [0, -7.6], copies: 3, every: [0, -9.1]}
- target: {at: [0, 2.2, -30.4], radius: 1.3, bounces: 3}

# The second stone of this row is a raft.
- use: {name: stone, at: [4.4, -6.2]}
- box: {at: [7.6, -0.2, -15.1], size: [3.6, 0.4, 3.6], rotate: [0, -35, 0], color: '#e9785a', checker: 0.6, motion: {slide: [6.5, 4.6], seconds: 5, pause: 0.5}}
- target: {at: [12.3, 2.3, -17.4], radius: 1.1, bounces: 2}

# A lily pond, and the garden round it
- box: {at: [0, -0.5, -15], size: [90, 0.2, 80], color: '#4fa8b8', mottle: 3, solid: false}
- use: {name: lilies, at: [-2, -0.38, -3.6], copies: 4, every: [-1.9, -6.5]}
- use: {name: lilies, at: [1.9, -0.38, -3.9], angle: 40, copies: 3, every: [6.6, -4.6]}
- use: {name: shore, at: [0, -44]}
- use: {name: shore, at: [-28, -18], angle: 80}
- use: {name: shore, at: [30, -18], angle: -80}
- use: {name: tower, at: [-9, -42], color: '#c8705a'}
- use: {name: house, at: [19, -41], angle: -20, color: '#3f8f94'}
- use: {name: boat, at: [-15, -0.4, -24], angle: 30, color: '#e9785a'}

groups:
  stone:
  - wall: {points: [[0, -1, 0], [0, -1, 0]], thickness: 3.2, color: '#e3d0b0'}
  - use: {name: star, at: [0, 0.01, 0], scale: 1.2, color: '#c8705a'}
  lilies:
  - use: {name: disc, scale: 0.5, color: '#6fae64'}
  - use: {name: disc, at: [-0.7, -0.8], scale: 0.35, color: '#8fc070'}
  - sphere: {at: [0.1, 0.08, 0], radius: 0.14, color: '#f7bfc8', solid: false}
  shore:
  - wall: {points: [[-26, -1, 0], [26, -1, 0]], thickness: 14, color: '#8fb872', mottle: 2}
  - use: {name: tree, at: [-20, 4], scale: 1.3, copies: 4, every: [13, 0], color: '#f0a0b8'}
  - use: {name: grove, at: [-17, -2], scale: 1.3, copies: 3, every: [18, 0]}

solution:
- {time: 0.2, look_at: [5.57, 4.44, -7.81]}
- {time: 0.5, fire: true}
- {time: 1.7, look_at: [-5.65, 6.82, -6.39]}
- {time: 2, fire: true}
- {time: 3.2, look_at: [-0.06, 8.36, -7.37]}
- {time: 3.5, fire: true}
