"""The International Subscription Exchange. None of this is the zine's own money.

A reader pays the agent at home, and the other agent pays the publisher. The two currencies are
never added. The rate is how much of the first agent's currency buys one of the second's.
"""
