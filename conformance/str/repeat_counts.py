# A count below one gives the empty string.
# level: language
# needs: functions, classes
# exercises: unicode_repeat
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(["ab" * 2, 2 * "\u20ac", "ab" * 0, "ab" * -3, "\U0001f600x" * Index(2)])
