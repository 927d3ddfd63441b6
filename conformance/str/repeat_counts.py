# A count below one gives the empty string.
# level: language
# needs:
# exercises: unicode_repeat
# since:
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(["ab" * 2, 2 * "\u20ac", "ab" * 0, "ab" * -3, "\U0001f600x" * Index(2)])
