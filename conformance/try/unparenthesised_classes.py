# Several classes need no parentheses without `as`.
# level: language
# needs: exceptions, builtin KeyError, builtin ZeroDivisionError
# exercises: except_block
# since: 3.14
try:
    1 / 0
except KeyError, ZeroDivisionError:
    print("caught")
