# Several classes need no parentheses without `as`.
# level: language
# needs:
# exercises: except_block
# since:
try:
    1 / 0
except KeyError, ZeroDivisionError:
    print("caught")
