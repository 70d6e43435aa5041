# A shooting gallery from a tram. A shot has the tram's velocity as well as its own, and the dots know it.
carom: 1
title: Tram gallery
hint: Shots keep the tram's speed, so they drift ahead. Trust the dots.
translations: {ja: {title: 路面電車の射的, hint: 球には電車の速さが加わり、前へ流れます。点線を信じよう。}}
chapter: lines
par: 3
sky: '#86bcec'
sun: [-0.55, 0.62, -0.45]
ambient: 0.5
clouds: 0.4
hills: '#5f8f78'
player: {look_at: [10, 2, 18]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- box: {at: [14, -0.7, 15], size: [76, 1, 100], color: '#8fb872', mottle: 2}
- track:
    style: tram
    joints: 12
    pieces: [&side {straight: {length: 30}}, &end {curve: {radius: 14, angle: 180}}, *side, *end]
- train: {at: [0, 0, 6], cars: 2, speed: 4, top_speed: 9, color: '#ffb627', aboard: true}

# The booth in the middle
- box: {at: [14, 2.3, 15], size: [3, 5, 26], color: '#3f7f8c'}
- box: {at: [14, 5, 15], size: [8, 0.4, 28], color: '#f3ead8'}
- capsule: &post {at: [10.4, 0, 1.2], from: [0, 0, 0], to: [0, 4.8, 0], radius: 0.2, color: '#f3ead8'}
- capsule: {<<: *post, at: [10.4, 0, 28.8]}
- capsule: {<<: *post, at: [17.6, 0, 1.2]}
- capsule: {<<: *post, at: [17.6, 0, 28.8]}
- target: {at: [9.5, 2, 15], radius: 0.8, bounces: 1}
- target: {at: [9.5, 3, 25], radius: 0.8, bounces: 1}
- target: {at: [18.5, 2, 15], radius: 0.8, bounces: 1}

# Its awning, and the village round the green
- use: {name: front, at: [14, -0.2, 15], angle: 90}
- use: {name: front, at: [14, -0.2, 15], angle: -90}
- use: {name: flag, at: [14, 6.9, 1.5], copies: 4, every: [0, 9], color: '#3fa5a8'}
- use: {name: street, at: [-11, -0.2, 28], angle: 90, copies: 2, every: [25, 0]}
- use: {name: street, at: [39, -0.2, 3], angle: -90, copies: 2, every: [25, 0]}
- use: {name: street, at: [9, -0.2, 55], angle: 180}
- use: {name: street, at: [16, -0.2, -25]}
- use: {name: tower, at: [26, -0.2, 53], angle: 200, scale: 1.3, color: '#c8705a'}
- use: {name: grove, at: [-10, -0.2, 47], angle: 135, copies: 2, every: [-31.8, 36.1]}
- use: {name: grove, at: [-7, -0.2, -18], angle: 45, copies: 2, every: [30.4, 30.4]}
- use: {name: tent, at: [12, -0.2, 37], angle: -120, color: '#e9785a'}
- use: {name: tent, at: [16, -0.2, -7], angle: 120, color: '#3fa5a8'}
- use: {name: bunting-post, at: [-3, -0.2, 34], angle: 90, copies: 4, every: [8, 0]}
- use: {name: bunting-post, at: [31, -0.2, 34], angle: 90, copies: 4, every: [8, 0]}
- use: {name: lamp, at: [-3, -0.2, 2], scale: 1.4, copies: 2, every: [34, 0]}
- use: {name: flowers, at: [2.4, -0.2, 10], scale: 1.4, copies: 6, every: [0, 4], color: '#e9785a'}
- use: {name: flowers, at: [25.6, -0.2, 2], scale: 1.4, copies: 6, every: [0, 4], color: '#f0a0b8'}

groups:
  front:
  - use: {name: awning, at: [-14, 5.4, 0], copies: 14, every: [2, 0], color: '#e9785a'}
  - use: {name: niche, at: [-10, 1.52], copies: 5, every: [5, 0]}
  - panel: {corners: [[-15, 0.02, 0], [15, 0.02, 0], [15, 0.02, 7], [-15, 0.02, 7]], color: '#e3d0b0', checker: 1, solid: false}
  - panel: {corners: [[14, 5.4, -4], [14, 5.4, 4], [14, 7.15, 0]], color: '#f3ead8'}
  niche:
  - use: {name: arch, scale: 2.2, color: '#f3ead8'}
  - use: {name: arch, at: [0, 0.02], scale: 2, color: '#39435c'}

solution:
- {time: 0.5, look_at: [6.53, -0.81, 10.06], fire: true}
- {time: 2.5, look_at: [7.63, 2.46, 17], fire: true}
- {time: 19, look_at: [21.47, -0.81, 19.94], fire: true}
