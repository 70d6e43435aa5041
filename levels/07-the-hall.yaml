# A hall, seen through the player's eyes. Shots fly straight, so any flat face is a mirror.
carom: 1
title: The hall
hint: Floors and slopes bank a shot just as walls do. Walk about for a better angle.
translations: {ja: {title: 大広間, hint: 床も斜面も、壁と同じように球をはね返します。歩いて狙いやすい角度を探そう。}}
chapter: halls
par: 3
sky: '#79b4ea'
sun: [0.55, 0.75, 0.4]
ambient: 0.48
clouds: 0.35
settings: {aim.preview: 3}
player: {at: [0, 8], look_at: [0, 2.2, -6]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- box: {at: [0, -0.5, -1], size: [17, 1, 25], color: '#e3d0b0', checker: 1.5}
- wall: {points: [[-8, 11], [-8, -9], [-4, -13], [4, -13], [8, -9], [8, 11]], closed: true, height: 4.5, thickness: 0.6, color: '#e9967a'}
- wall: {points: [[-8, 4.5, 11], [-8, 4.5, -9], [-4, 4.5, -13], [4, 4.5, -13], [8, 4.5, -9], [8, 4.5, 11]], closed: true, height: 0.3, thickness: 1}

# Two arches
- capsule: &pillar {at: [-5, 0, -2], from: [0, 0, 0], to: [0, 6, 0], radius: 0.45, color: '#f3ead8'}
- capsule: {<<: *pillar, at: [5, 0, -2]}
- capsule: {<<: *pillar, at: [-5, 0, -8]}
- capsule: {<<: *pillar, at: [5, 0, -8]}
- box: &lintel {at: [0, 6.2, -2], size: [11.6, 0.6, 1.1], color: '#f3ead8'}
- box: {<<: *lintel, at: [0, 6.2, -8]}

# Things to bank off
- panel: {corners: [[-3, 5.9, -2.6], [3, 5.9, -2.6], [3, 5.2, -7.4], [-3, 5.2, -7.4]], color: '#56c1c9', glow: 0.35}
- box: {at: [-3.4, 0.9, -4.5], size: [1.8, 1.8, 1.8], rotate: [0, 35, 0], color: '#3f7f9f'}
- sphere: {at: [3.2, 1.1, -5], radius: 1.1, color: '#4f6fb0'}
- box: {at: [0, 0.35, -10], size: [3, 0.7, 2.4], color: '#f3ead8'}

- target: {at: [0, 1.6, -10], radius: 0.7, bounces: 1}
- target: {at: [-3, 3.2, 0], radius: 0.55, bounces: 1}
- target: {at: [3.6, 3, -4], radius: 0.7, bounces: 2}

# Inlay, arcades and the garden over the wall
- use: {name: disc, at: [0, 0.01, 1], scale: 3.2, color: '#c8705a'}
- use: {name: disc, at: [0, 0.02, 1], scale: 2.95, color: '#f3ead8'}
- use: {name: star, at: [0, 0.03, 1], angle: 45, scale: 2.1, color: '#e9967a'}
- use: {name: star, at: [0, 0.04, 1], scale: 2.9, color: '#4f9ea0'}
- use: {name: bay, at: [-7.68, 8.5], angle: 90, copies: 5, every: [3.8, 0]}
- use: {name: bay, at: [7.68, -6.7], angle: -90, copies: 5, every: [3.8, 0]}
- use: {name: bay, at: [0, -12.68], scale: 1.15}
- use: {name: topiary, at: [-2.6, -11.8], scale: 1.2, copies: 2, every: [5.2, 0]}
- use: {name: bunting, at: [0, 5.9, -1.4], scale: 1.12}
- use: {name: tree, at: [-11.5, -6], scale: 1.5, color: '#7cb05c'}
- use: {name: pine, at: [11, -4], scale: 1.6, copies: 2, every: [-1, -6], color: '#3f8068'}

groups:
  bay: # a blind arch in the wall
  - use: {name: arch, scale: 1.85, color: '#f3ead8'}
  - use: {name: arch, at: [0, 0.015], scale: 1.66, color: '#3f7f8c'}

solution:
- {time: 0.2, look_at: [-3.25, -3.02, -0.25]}
- {time: 0.5, fire: true}
- {time: 1.7, look_at: [-0.08, 5.27, -1.3]}
- {time: 2, fire: true}
- {time: 3.2, look_at: [-8.29, -0.22, 2.72]}
- {time: 3.5, fire: true}
