# Commas in a subscript make one tuple key.
# level: language
# needs: functions, classes
# exercises: slices
# since: 3.9
class C:
    def __getitem__(self, k):
        return k
print(C()[1,], C()[1, 2], C()[()], C()[...,])
