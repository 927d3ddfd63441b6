# Read-only members and getters have different messages.
# level: detail
# needs: del, exceptions, builtin AttributeError, builtin slice
# exercises: getset_set
# since: 3.9
try:
    slice(1).start = 0
except AttributeError as e:
    print(e)
try:
    del slice(1).start
except AttributeError as e:
    print(e)
try:
    (1).real = 0
except AttributeError as e:
    print(e)
try:
    del (1).real
except AttributeError as e:
    print(e)
