# Several classes need no parentheses without `as`.
try:
    1 / 0
except KeyError, ZeroDivisionError:
    print("caught")
