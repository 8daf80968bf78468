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

  <artifactId>solvers</artifactId>
  <description>The problems: judge formats, techniques, searches and checkers.</description>

  <properties>
    <test.compiler/>
  </properties>

  <build>
    <resources>
      <!-- A run records the digests of the sources that made its rows. -->
      <resource>
        <directory>src/main/java</directory>
      </resource>
    </resources>
  </build>
</project>
