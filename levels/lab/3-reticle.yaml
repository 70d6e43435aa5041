# Posts at 1.5 m, 4 m and 12 m. The muzzle is beside the eye, so the nearer the hit, the farther the reticle is off centre.
carom: 1
title: The reticle
hint: Sweep your aim across the posts. The nearer the hit, the farther the reticle moves off centre.
translations: {ja: {title: 照準, hint: 柱をなぞるように狙ってみよう。当たる場所が近いほど、照準は中心からずれます。}}
chapter: lab
exhibit: reticle
sun: [-0.4, 0.75, 0.55]
ambient: 0.5
player: {at: [0, 0], look_at: [1.52, 1.6, -3.7]}

objects:
- box: {at: [0, -0.5, -6], size: [48, 1, 32], color: '#e3d0b0', checker: 2}
- capsule: {at: [0.75, 0, -1.3], from: [0, 0, 0], to: [0, 1.9, 0], radius: 0.04, color: '#e9785a'}
- capsule: {at: [1, 0, -3.87], from: [0, 0, 0], to: [0, 2.4, 0], radius: 0.07, color: '#f0bd4f'}
- capsule: {at: [0.2, 0, -12], from: [0, 0, 0], to: [0, 3.4, 0], radius: 0.14, color: '#f3ead8'}
- box: {at: [0, 4, -20], size: [48, 8, 0.5], color: '#3f7f8c', checker: 2}
