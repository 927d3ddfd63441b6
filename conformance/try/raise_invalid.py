# Only exceptions can be raised, or be causes.
# level: detail
# needs:
# exercises: do_raise
# since:
class Odd(Exception):
    def __new__(cls):
        return 1
for source in "raise 1", "raise KeyError from 1", "raise Odd", "raise":
    try:
        exec(source)
    except (TypeError, RuntimeError) as error:
        print(error)
