# Division by zero and bad shifts have short messages.
# level: detail
# needs: exceptions, builtin ValueError, builtin ZeroDivisionError, builtin divmod
# exercises: long_divrem
# since: 3.14
try:
    1 // 0
except ZeroDivisionError as e:
    print(e)
try:
    1 % 0
except ZeroDivisionError as e:
    print(e)
try:
    divmod(1, 0)
except ZeroDivisionError as e:
    print(e)
try:
    1 << -1
except ValueError as e:
    print(e)
