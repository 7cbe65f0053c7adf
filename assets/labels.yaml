# Millimetres, across then down. `corner` is the first label's top left, and `pitch` the step to
# the next. The figures follow LibreOffice's and gLabels' tables, unchecked on physical stock.
avery-5160: {sheet: [215.9, 279.4], label: [66.68, 25.4], grid: [3, 10], corner: [4.78, 12.7], pitch: [69.85, 25.4]}
avery-5161: {sheet: [215.9, 279.4], label: [101.6, 25.4], grid: [2, 10], corner: [3.96, 12.7], pitch: [106.36, 25.4]}
avery-5162: {sheet: [215.9, 279.4], label: [101.6, 33.87], grid: [2, 7], corner: [3.96, 21.17], pitch: [106.36, 33.87]}
avery-5163: {sheet: [215.9, 279.4], label: [101.6, 50.8], grid: [2, 5], corner: [3.96, 12.7], pitch: [106.36, 50.8]}
avery-l7159: {sheet: [210, 297], label: [64, 33.86], grid: [3, 8], corner: [6.46, 13.06], pitch: [66.54, 33.86]}
avery-l7160: {sheet: [210, 297], label: [63.5, 38.1], grid: [3, 7], corner: [7.2, 15.15], pitch: [66.04, 38.1]}
avery-l7161: {sheet: [210, 297], label: [63.5, 46.56], grid: [3, 6], corner: [7.21, 8.82], pitch: [66.04, 46.56]}
avery-l7162: {sheet: [210, 297], label: [99.06, 33.87], grid: [2, 8], corner: [4.67, 13.02], pitch: [101.6, 33.87]}
avery-l7163: {sheet: [210, 297], label: [99.06, 38.1], grid: [2, 7], corner: [4.67, 15.15], pitch: [101.6, 38.1]}

# Rolls: one label a page, the way up that it is read. The printer cannot reach `margin`.
dymo-99012: {sheet: [89, 36], label: [89, 36]}
brother-dk-11201: {sheet: [89.83, 28.96], label: [89.83, 28.96], margin: [3.0, 1.5]}

# Envelopes: the label is the patch where the post office looks for the address.
envelope-10: {sheet: [241.3, 104.775], label: [110, 45], corner: [100, 42]}
envelope-6x9: {sheet: [228.6, 152.4], label: [110, 55], corner: [92, 68]}
envelope-c5: {sheet: [229, 162], label: [110, 55], corner: [92, 74]}
envelope-dl: {sheet: [220, 110], label: [110, 45], corner: [90, 46]}
