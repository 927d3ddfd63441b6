# A final break opens no new line.
# level: language
# needs:
# exercises: splitlines
# since:
print("a\n".splitlines(), "a\n\n".splitlines(), "".splitlines(), "\n".splitlines())
