# A shooting gallery from a tram. A shot has the tram's velocity as well as its own, and the dots know it.
carom: 1
title: Tram gallery
hint: Shots keep the tram's speed, so they drift ahead. Trust the dots.
sky: '#8fc7f0'
sun: [0.5, 0.7, 0.45]
ambient: 0.45
clouds: 0.45
hills: '#5f8f78'
player: {look_at: [10, 2, 18]}

objects:
- box: {at: [14, -0.7, 15], size: [64, 1, 90], color: '#8fae7e', mottle: 2}
- track:
    style: tram
    joints: 12
    pieces: [&side {straight: {length: 30}}, &end {curve: {radius: 14, angle: 180}}, *side, *end]
- train: {at: [0, 0, 6], cars: 2, speed: 4, top_speed: 9, color: '#ffb627', aboard: true}

# The bandstand in the middle
- box: {at: [14, 2.3, 15], size: [3, 5, 26], color: '#e9967a', checker: 1}
- box: {at: [14, 5, 15], size: [8, 0.4, 29], color: '#f3ead8'}
- capsule: &post {at: [10.4, 0, 1.2], from: [0, 0, 0], to: [0, 4.8, 0], radius: 0.2, color: '#f3ead8'}
- capsule: {<<: *post, at: [10.4, 0, 28.8]}
- capsule: {<<: *post, at: [17.6, 0, 1.2]}
- capsule: {<<: *post, at: [17.6, 0, 28.8]}
- target: {at: [9.5, 2, 15], radius: 0.8, bounces: 1}
- target: {at: [9.5, 3, 25], radius: 0.8, bounces: 1}
- target: {at: [18.5, 2, 15], radius: 0.8, bounces: 1}

solution:
- {time: 0.5, look_at: [6.53, -0.81, 10.06], fire: true}
- {time: 2.5, look_at: [7.63, 2.46, 17], fire: true}
- {time: 19, look_at: [21.47, -0.81, 19.94], fire: true}
