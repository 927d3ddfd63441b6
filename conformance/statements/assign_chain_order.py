# A chained assignment binds its targets from left to right.
data = [0, 0, 0]
index = data[index] = 2
print(index, data)
