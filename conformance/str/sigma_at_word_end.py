# Capital sigma becomes final only after a letter and before none.
# level: language
# needs:
# exercises: handle_capital_sigma
# since: 3.9
print("\u0391\u03a3 \u03a3 \u0391\u03a3\u0391 \u03a3\u0391".lower())
