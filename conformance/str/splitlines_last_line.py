# A final break opens no new line.
# level: language
# needs:
# exercises: splitlines
# since: 3.9
print("a\n".splitlines(), "a\n\n".splitlines(), "".splitlines(), "\n".splitlines())
