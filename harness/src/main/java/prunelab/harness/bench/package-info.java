/** JMH benchmarks of any problem and config. */
@NullMarked
package prunelab.harness.bench;

import org.jspecify.annotations.NullMarked;
