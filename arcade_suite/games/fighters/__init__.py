"""The two local fighters: one set of rules and screens, with a tuning and a look for each."""
