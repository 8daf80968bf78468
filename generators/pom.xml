<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>prunelab</groupId>
    <artifactId>prunelab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>generators</artifactId>
  <description>Seeded instance families, and the catalog of problems.</description>

  <properties>
    <test.compiler/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>prunelab</groupId>
      <artifactId>solvers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-core</artifactId>
      <version>1.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-sampling</artifactId>
      <version>1.6</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- A run records the digests of the sources that made its rows. -->
      <resource>
        <directory>src/main/java</directory>
      </resource>
    </resources>
  </build>
</project>
