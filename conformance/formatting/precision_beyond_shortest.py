# A precision beyond seventeen digits shows the exact value.
# level: language
# needs:
# exercises: format_float_short
# since:
print(format(0.1, ".25"), format(0.1, ".25g"), format(1e22, ".25e"), format(0.5, ".20f"))
