# A falling shot carries 15 m, and the island is 24 m past the end of the pier. The train's speed makes up the rest.
# Bounces are dull, so a shot cannot skip there off the rails.
carom: 1
title: The long jump
hint: The island is out of range. Get up speed along the pier, and lob a shot before you brake.
translations: {ja: {title: 走り幅跳び, hint: 島までは届きません。桟橋で加速して、ブレーキの前に山なりに撃とう。}}
chapter: lines
par: 1
gravity: [0, -9.8, 0]
sky: '#86c0e8'
sun: [0.5, 0.6, -0.6]
ambient: 0.5
clouds: 0.4
hills: '#5f9fa8'
settings: {bounce.restitution: 0.4}
player: {look_at: [0, 4, 60]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- track: {at: [0, 0, -4], name: shore, joints: 10, pieces: [straight: {length: 56}, buffer: {}]}
- track: {from: shore, pieces: [buffer: {}]}
- train: {at: [0, 0, 4], top_speed: 14, color: '#e9785a', aboard: true}
- wall: {points: [[0, -2, 88], [0, -2, 88]], thickness: 20, height: 1.6, color: '#f0d8a8', mottle: 2}
- target: {at: [0, 2, 92], radius: 3, bounces: 1}

# The pier and the bay
- box: {at: [0, -0.5, 24], size: [7, 0.4, 62], color: '#c89868', checker: 1, solid: false}
- box: {at: [0, -1.5, 50], size: [170, 0.2, 190], color: '#3fa5b8', mottle: 4, solid: false}
- use: {name: bunting-post, at: [-3.2, -0.3, 38], angle: 90, copies: 4, every: [8, 0]}
- use: {name: bunting-post, at: [3.2, -0.3, 38], angle: 90, copies: 4, every: [8, 0]}
- use: {name: flag, at: [-3.2, -0.3, 38], scale: 2.6, copies: 2, every: [6.4, 0], color: '#e9785a'}
- use: {name: lamp, at: [-3.2, -0.3, 54], copies: 2, every: [6.4, 0]}
- box: {at: [0, -1.3, -17], size: [70, 2, 22], color: '#e0c8a0'}
- use: {name: street, at: [-13, -0.3, -18], copies: 2, every: [26, 0]}
- use: {name: lighthouse, at: [-6.5, -0.4, 93], angle: 180, scale: 1.2}
- use: {name: palms, at: [6.5, -0.4, 91], scale: 1.4}
- use: {name: boat, at: [-17, -1.4, 36], angle: 30, scale: 1.3, copies: 2, every: [-26, 28], color: '#39538c'}
- use: {name: boat, at: [20, -1.4, 52], angle: 150, scale: 1.4, color: '#e9785a'}
- use: {name: mound, at: [52, -1.5, 105], scale: 26, copies: 2, every: [-108, 10], color: '#8fb068'}
- use: {name: balloon, at: [30, 20, 84], scale: 1.3, color: '#e9785a'}

solution:
- {time: 0, throttle: 1}
- {time: 4.9, look_at: [0.11, 10.23, 44.6], fire: true}
- {time: 5, throttle: 0, brake: true}
