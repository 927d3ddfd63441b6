# Everything after the first colon goes to __format__.
# level: language
# needs: functions, classes
# exercises: render_field
# since: 3.9
class A:
    def __format__(self, spec):
        return "<" + spec + ">"


print("{0}{0:}{0: a:b!r}{0:{1}}".format(A(), "{"))
