# A list subclass's __add__ replaces concatenation but not +=.
# level: language
# needs: functions, classes, inheritance, builtin list
# exercises: slot_nb_add
# since: 3.9
class L(list):
    def __add__(self, o):
        return "add"
x = L([1])
print(x + [2], [0] + x)
x += [3]
print(x)
