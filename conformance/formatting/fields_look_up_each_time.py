# A repeated field is looked up each time.
# level: language
# needs: functions, classes
# exercises: get_field_object
# since: 3.9
class A:
    n = 0

    def __getitem__(self, key):
        self.n += 1
        return self.n


print("{0[a]}{0[a]}{0[a]}".format(A()))
