# Read-only members and getters have different messages.
# level: detail
# needs:
# exercises: getset_set
# since:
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
