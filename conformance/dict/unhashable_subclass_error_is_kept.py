# Only an exact TypeError from __hash__ is reworded.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin TypeError
# exercises: dict_unhashable_type
# since: 3.14
class Mine(TypeError):
    pass


class K:
    def __hash__(self):
        raise error


for error in TypeError("plain"), Mine("mine"):
    try:
        {}[K()]
    except TypeError as e:
        print(e)
    except Mine as e:
        print(e)
