# Each misuse of raise has its message.
# level: detail
# needs:
# exercises: do_raise
# since:
class E(Exception):
    def __new__(cls):
        return 1
try:
    raise
except RuntimeError as e:
    print(e)
try:
    raise 1
except TypeError as e:
    print(e)
try:
    raise E
except TypeError as e:
    print(e)
try:
    raise KeyError from 1
except TypeError as e:
    print(e)
try:
    raise KeyError from E
except TypeError as e:
    print(e)
