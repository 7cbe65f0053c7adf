# The zine that `zine doctor` sets, to prove that this computer can.
title: Trial Page
editors: [A. Editor]
address: 1 Example Street
country: US
currency: USD
paper: letter
prices:
  elsewhere: free
