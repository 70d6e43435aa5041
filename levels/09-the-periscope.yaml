# Two mirrors at 45° make a periscope, and the first target turns the upper one round. The snow banks nothing.
carom: 1
title: The periscope
hint: Snow swallows shots. Stand on the star, and go up by both mirrors.
translations: {ja: {title: 潜望鏡, hint: 雪は球を飲みこみます。星の上に立ち、2枚の鏡で上へ送ろう。}}
chapter: halls
par: 2
sky: '#7fa4dc'
sun: [-0.5, 0.5, 0.7]
ambient: 0.5
clouds: 0.4
hills: '#c4d0e8'
settings: {aim.preview: 3}
player: {at: [1.5, 13], look_at: [0, 3.8, -2]}
include: [parts/nature.yaml, parts/town.yaml]

materials:
  snow: {swallows: true, color: '#eef2fa'}
  mirror: {color: '#56c1c9', glow: 0.35, gloss: 1}

objects:
- box: {at: [0, -0.5, -4], size: [64, 1, 56], material: snow, mottle: 3}
- box: {at: [0, 1.4, -2], size: [3, 0.15, 3.4], rotate: [45, 0, 0], material: mirror}
- box: {name: head, at: [0, 8, -2], size: [3.6, 0.15, 3], rotate: [0, 0, -45], material: mirror, motion: {turn: 180, seconds: 1.5, repeat: false}}
- target: {at: [-6.5, 8, -2], radius: 1.1, bounces: 2, triggers: head}
- target: {at: [6.5, 8, -2], radius: 1.1, bounces: 2}

# The mast, and a village in winter
- use: {name: star, at: [0, 0.02, 6], scale: 1.2, color: '#e9785a'}
- wall: {points: [[0, 14], [0, 0]], thickness: 2.6, height: 0.01, color: '#c4d0e8', solid: false}
- capsule: &beam {from: [-1.7, 0, -4.8], to: [0, 10.4, -4.8], radius: 0.2, color: '#8a6242', solid: false}
- capsule: {<<: *beam, from: [1.7, 0, -4.8]}
- capsule: {<<: *beam, from: [0, 10.4, -2]}
- capsule: {<<: *beam, from: [0, 10.4, -2], to: [0, 8.3, -2], radius: 0.12, color: '#f0bd4f'}
- box: {at: [0, 1.3, -2.1], size: [3.4, 0.15, 3.8], rotate: [45, 0, 0], color: '#8a6242', solid: false}
- use: {name: flag, at: [0, 10.4, -4.8], color: '#e9785a'}
- use: {name: fir, at: [-6.5, -2], scale: 1.1, copies: 2, every: [13, 0]}
- use: {name: fir, at: [-17, -5], scale: 1.4, copies: 2, every: [35, -2]}
- use: {name: fir, at: [-18, 18], scale: 1.3, copies: 5, every: [9, 0]}
- use: {name: house, at: [-13, -15], angle: 25, color: '#eef2fa'}
- use: {name: house, at: [13, -16], angle: -30, scale: 1.1, color: '#eef2fa'}
- use: {name: tower, at: [-23, -21], color: '#c8705a'}
- use: {name: lamp, at: [-3.6, 1.5], copies: 2, every: [7.2, 0]}
- use: {name: snowman, at: [7.5, 1.8], angle: -35}

groups:
  fir:
  - use: {name: pine, color: '#3f8068'}
  - use: {name: spire, at: [0, 5.2, 0], scale: 0.62, color: '#eef2fa'}
  snowman:
  - sphere: {at: [0, 0.5, 0], radius: 0.65, material: snow}
  - sphere: {at: [0, 1.4, 0], radius: 0.42, material: snow}
  - capsule: {from: [0, 1.4, 0.4], to: [0, 1.38, 0.65], radius: 0.05, color: '#e9785a', solid: false}
  - use: {name: spire, at: [0, 1.72, 0], scale: 0.35, color: '#e9785a'}

solution:
- {time: 0, move: [-0.21, -0.98]}
- {time: 1.6, move: [0, 0]}
- {time: 1.9, look_at: [-0.26, 1.69, -4.01]}
- {time: 2.2, fire: true}
- {time: 6, look_at: [-0.26, 1.69, -4.01], fire: true}
