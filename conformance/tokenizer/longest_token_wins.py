# Operators are read greedily and need no spaces.
# level: language
# needs:
# exercises: _PyToken_ThreeChars
# since:
x = 2
x**=2
x//=1
x<<=1
print(x, 1<-1, 2**-1, 1--1, [0][::-1], 3>>1>=1)
