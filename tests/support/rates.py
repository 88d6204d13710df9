"""What the package and the rate figure are both held to."""

FROM_SCIPY = [
    (0, 20, "0.12%", "16.1%", "4.55%"),
    (0, 400, "0.00631%", "0.916%", "0.249%"),
    (1, 1000, "0.0242%", "0.555%", "0.2%"),
    (3, 3, "39.8%", "99.4%", "80%"),
    (437, 980, "41.5%", "47.7%", "44.6%"),  # the births of Gelman et al., Bayesian Data Analysis
]
"""Seen, of how many; from a flat prior, the equal-tailed 95% interval and the next one's chance."""
