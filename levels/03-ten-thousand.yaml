# Ten thousand balls that all hit each other. `copies` makes a block of them, and `scatter` stirs it.
carom: 1
title: Ten thousand
hint: Bank one shot into the nearest target, and let the crowd out to find the rest.
translations: {ja: {title: 一万個のボール, hint: 手前の的にバンクショットを1発。あとは飛び出したボールたちにまかせよう。}}
chapter: tables
par: 1
view: top
sky: '#2b3148'
sun: [-0.3, 0.9, -0.25]
ambient: 0.5
player: {at: [-12, 4], look_at: [-9, -9]}
include: parts/table.yaml

objects:
- box: {at: [0, -0.25, 0], size: [32, 0.5, 18], color: '#2c3a5c'}
- wall: {points: [[-16, -9], [16, -9], [16, 9], [-16, 9]], closed: true, thickness: 0.5, height: 0.7}
- wall: {points: [[-2, -9], [-2, -2.5]], thickness: 0.5, height: 0.7}
- wall: {points: [[-2, 2.5], [-2, 9]], thickness: 0.5, height: 0.7}
- wall: {name: sluice, points: [[-2, -2.5], [-2, 2.5]], thickness: 0.4, height: 0.6, color: '#ffb627', motion: {slide: [0, -5], seconds: 1.5, repeat: false}}
- wall: {points: [[-12.5, -1.5], [-7.5, 0.5]], thickness: 0.5, height: 0.7}
- target: {at: [-8, 0.1, -4.5], radius: 0.6, bounces: 1, triggers: sluice}
- target: {at: [-14.2, 0.1, -7.2], radius: 0.7, bounces: 20}
- target: {at: [-14.2, 0.1, 7.2], radius: 0.7, bounces: 20}

- ball: &block {at: [2.8, -4.3], copies: [50, 1, 50], spacing: 0.17, radius: 0.055, scatter: 3, color: '#ff7a59', glow: 0.3}
- ball: {<<: *block, at: [11.4, -4.3], color: '#ffd166'}
- ball: {<<: *block, at: [2.8, 4.3], color: '#5bc8e8'}
- ball: {<<: *block, at: [11.4, 4.3], color: '#c79bff'}

# Trim
- use: {name: rim, at: [0, -0.55, 0], scale: 1.98}
- use: {name: pad, at: [-12, 4], scale: 1.4, color: '#52648c'}
- use: {name: chevron, at: [-3.6, 0], angle: 180, scale: 2, copies: 3, every: [1.1, 0], color: '#52648c'}
- wall: {points: [[-8, -4.5], [-5, -4.5], [-3, -2.5], [-2, -2.5]], thickness: 0.1, height: 0.01, color: '#d9a850', solid: false}

solution:
- {time: 0.2, look_at: [-5.04, 0.06]}
- {time: 0.5, fire: true}
