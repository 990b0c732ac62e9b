# For bench/learning-curve, which sets work, sizes and shipped.
shipped_practice = 1620

set terminal svg size 820,440 font "Helvetica,13" background "white"
set title "Nodes for a held-out question, against the amount of practice"
set xlabel "Practice, in millions of nodes"
set ylabel "Nodes (geometric mean)"
set logscale xy 2
set xrange [1.5:1.5 * shipped_practice]
set grid linecolor "#d8dee4" dashtype solid
set key bottom left box Left reverse width -2
set border 3
set tics nomirror
set ytics 1000, 2

plot for [size in sizes] work."/".size.".tsv" using 1:2 with linespoints pointtype 7 pointsize 0.6 linewidth 2 title "Deep tower of ".size, \
  "+" using (shipped_practice):(shipped) every ::::0 with points pointtype 13 linecolor "black" title "The built-in 64x6, tuned"
