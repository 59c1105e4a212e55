# Episode 1: keep four bounds, and jump to their middle.
STDOUT.sync = true
width, height = gets.split.map(&:to_i)
gets # the number of jumps
x, y = gets.split.map(&:to_i)
left, right, top, bottom = 0, width - 1, 0, height - 1
while (hint = gets)
  if hint.include?("L") then right = x - 1
  elsif hint.include?("R") then left = x + 1
  else left = right = x
  end
  if hint.include?("U") then bottom = y - 1
  elsif hint.include?("D") then top = y + 1
  else top = bottom = y
  end
  x, y = (left + right) / 2, (top + bottom) / 2
  puts "#{x} #{y}"
end
