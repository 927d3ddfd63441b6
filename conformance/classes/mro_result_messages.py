# What mro() returns is checked for emptiness, classes and layout.
# level: detail
# needs:
# exercises: mro_check
# since:
class M(type):
    def mro(cls):
        return result
for result in [], [1], [list], None:
    try:
        M("C", (), {})
    except TypeError as e:
        print(e)
