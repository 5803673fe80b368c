<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.isolane</groupId>
    <artifactId>isolane-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>isolane-engines</artifactId>
  <description>Algorithms and kernels, and their direct API.</description>

  <properties>
    <kernel.tests.phase>test</kernel.tests.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
        </configuration>
        <executions>
          <execution>
            <id>montgomery-tiles</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>src/generator/java/org/isolane/internal/TileGenerator.java</argument>
                <argument>${project.build.directory}/generated-sources/kernels</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/kernels</sourceRoot>
            </configuration>
          </execution>
          <execution>
            <id>field-rows</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>src/generator/java/org/isolane/internal/RowsGenerator.java</argument>
                <argument>${project.build.directory}/generated-sources/kernels</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>lsh-lanes</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>src/generator/java/org/isolane/internal/LshGenerator.java</argument>
                <argument>${project.build.directory}/generated-sources/kernels</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>field-tiles</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>src/generator/java/org/isolane/internal/FieldGenerator.java</argument>
                <argument>${project.build.directory}/generated-sources/kernels</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=org.isolane.engines=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
