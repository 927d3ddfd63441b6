# %c takes a code point or one character.
# level: language
# needs: functions, classes
# exercises: formatchar
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print("%c%c%c[%3c][%-3c]" % (65, "\u20ac", 0x1F600, "a", Index(98)))
