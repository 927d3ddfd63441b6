# A function with locals, cells and free variables keeps them apart.
# level: language
# needs: functions
# exercises: fix_cell_offsets
# since: 3.9
def a(z, m):
    def b(y, k):
        n = y + z
        def c():
            return z, y, n
        return c(), m, k
    return b(10, 20)
print(a(1, 2))
