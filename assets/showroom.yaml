# `carom MODEL`, or a model dropped on the window, takes the cat's place here.
carom: 1
title: Showroom
hint: Fly into it. Space and C go up and down.
sky: '#8fb4dc'
sun: [0.5, 0.7, 0.6]
ambient: 0.4
player: {at: [10, 9, 36], look_at: [0, 9, 0], fly: true}

objects:
- box: {at: [0, -0.52, 0], size: [64, 1, 64], color: '#b9b2a6', checker: 4}
- model: {file: cat.obj, height: 20, inside: dunes}

worlds:
  dunes:
    sky: '#f0a98a'
    sun: [-0.6, 0.45, -0.3]
    ambient: 0.4
    range: 120
    shape:
      union:
        of:
        - terrain: {at: [0, -2.5, 0], height: 6, period: 18, octaves: 2, color: '#e8b878', stripes: 0.4}
        - repeat:
            at: [17, 0, 17]
            every: [34, 34]
            of:
              union:
                of:
                - prism: {radius: 1.3, height: 18, color: '#f3ead8'}
                - octahedron: {at: [0, 12, 0], radius: 2, color: '#56c1c9', glow: 0.6}
