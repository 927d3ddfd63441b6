# Operators are read greedily and need no spaces.
# level: language
# needs: slices
# exercises: _PyToken_ThreeChars
# since: 3.9
x = 2
x**=2
x//=1
x<<=1
print(x, 1<-1, 2**-1, 1--1, [0][::-1], 3>>1>=1)
